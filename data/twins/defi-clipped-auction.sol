pragma solidity ^0.8.20;

abstract contract ReentrancyGuard {
    uint256 private _status = 1;
    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface INft {
    function transferFrom(address from, address to, uint256 id) external;
    function safeTransferFrom(address from, address to, uint256 id) external;
}

interface IWETH {
    function deposit() external payable;
    function transfer(address to, uint256 wad) external returns (bool);
}

contract LotHouse is ReentrancyGuard {
    struct Lot { address seller; address leader; uint128 high; uint64 ends; bool settled; }
    struct Split { address payee; uint16 bps; }
    INft public immutable nft;
    IWETH public immutable weth;
    mapping(uint256 => Lot) public lots;
    mapping(uint256 => Split[]) internal splits;
    mapping(uint256 => address[]) internal watchers;
    mapping(uint256 => mapping(address => uint256)) public entryFee;
    error TooLow();
    error NotOver();
    constructor(INft nft_, IWETH weth_) {
        nft = nft_;
        weth = weth_;
    }
    function _payOrWrap(address to, uint256 value) internal {
        (bool ok,) = to.call{value: value, gas: 50_000}("");
        if (!ok) {
            weth.deposit{value: value}();
            require(weth.transfer(to, value));
        }
    }
    function _sendValue(address to, uint256 value) internal {
        (bool ok,) = to.call{value: value}("");
        require(ok);
    }
    function consign(uint256 id, uint128 reserve, Split[] calldata shares) external nonReentrant {
        require(shares.length <= 6);
        delete splits[id];
        uint256 sum;
        for (uint256 i; i < shares.length; ++i) {
            sum += shares[i].bps;
            splits[id].push(shares[i]);
        }
        require(sum == 10_000);
        lots[id] = Lot(msg.sender, address(0), reserve, uint64(block.timestamp + 2 days), false);
        nft.transferFrom(msg.sender, address(this), id);
    }
    function enrol(uint256 id) external payable nonReentrant {
        require(block.timestamp < lots[id].ends && msg.value != 0);
        watchers[id].push(msg.sender);
        entryFee[id][msg.sender] += msg.value;
    }
    function bid(uint256 id) external payable nonReentrant {
        Lot memory lot = lots[id];
        require(block.timestamp < lot.ends && entryFee[id][msg.sender] != 0);
        if (msg.value < lot.high + lot.high / 20) revert TooLow();
        lots[id].leader = msg.sender;
        lots[id].high = uint128(msg.value);
        if (lot.ends - block.timestamp < 10 minutes) lots[id].ends = uint64(block.timestamp + 10 minutes);
        if (lot.leader != address(0)) {
            _payOrWrap(lot.leader, lot.high); // fix: denial-of-service bid
            _sendValue(lot.leader, lot.high); // bug: denial-of-service bid
        }
    }
    function settle(uint256 id) external nonReentrant {
        Lot storage lot = lots[id];
        if (block.timestamp < lot.ends) revert NotOver();
        require(!lot.settled && lot.leader != address(0));
        lot.settled = true;
        nft.transferFrom(address(this), lot.leader, id);
        Split[] memory list = splits[id];
        for (uint256 i; i < list.length; ++i) {
            uint256 part = uint256(lot.high) * list[i].bps / 10_000;
            _payOrWrap(list[i].payee, part); // fix: denial-of-service settle
            _sendValue(list[i].payee, part); // bug: denial-of-service settle
        }
    }
    function reclaim(uint256 id) external nonReentrant {
        Lot storage lot = lots[id];
        require(msg.sender == lot.seller && lot.leader == address(0) && !lot.settled);
        lot.settled = true;
        lot.ends = 0;
        for (uint256 i; i < watchers[id].length; ++i) { // bug: denial-of-service reclaim
            uint256 fee = entryFee[id][watchers[id][i]]; // bug: denial-of-service reclaim
            entryFee[id][watchers[id][i]] = 0; // bug: denial-of-service reclaim
            _payOrWrap(watchers[id][i], fee); // bug: denial-of-service reclaim
        } // bug: denial-of-service reclaim
        nft.safeTransferFrom(address(this), msg.sender, id);
    }
    function takeEntryFee(uint256 id) external nonReentrant { // fix: reentrancy takeEntryFee
    function takeEntryFee(uint256 id) external { // bug: reentrancy takeEntryFee
        require(block.timestamp >= lots[id].ends);
        _sendValue(msg.sender, entryFee[id][msg.sender]);
        delete entryFee[id][msg.sender];
    }
    function returnFees(uint256 id, uint256 max) external nonReentrant {
        require(block.timestamp >= lots[id].ends);
        address[] storage list = watchers[id];
        while (max > 0 && list.length > 0) {
            address who = list[list.length - 1];
            list.pop();
            max--;
            uint256 fee = entryFee[id][who];
            delete entryFee[id][who];
            _payOrWrap(who, fee);
        }
    }
}
