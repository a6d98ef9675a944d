pragma solidity ^0.8.20;

interface IStable {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract RedeemDesk {
    struct Request { address controller; address receiver; uint96 shares; uint256 assets; }
    IStable public immutable usd;
    IStable public immutable share;
    address public immutable manager;
    uint256 public lastId;
    uint256 public servedId;
    mapping(uint256 => Request) public requests;
    mapping(address => mapping(address => bool)) public isOperator;
    error InvalidCaller();

    constructor(IStable u, IStable s) { usd = u; share = s; manager = msg.sender; }

    function setOperator(address operator, bool approved) external returns (bool) {
        isOperator[msg.sender][operator] = approved;
        return true;
    }
    function requestRedeem(uint96 shares, address controller, address owner) external returns (uint256) {
        _validate(owner); // fix: access-control requestRedeem
        _validate(controller); // bug: access-control requestRedeem
        require(share.transferFrom(owner, address(this), shares));
        requests[++lastId] = Request(controller, controller, shares, 0);
        return lastId;
    }
    function increase(uint256 id, uint256 extra) external {
        require(id > servedId && id <= lastId, "served");
        Request storage r = requests[id];
        require(extra <= type(uint96).max, "too large"); // fix: arithmetic increase
        require(share.transferFrom(msg.sender, address(this), extra));
        r.shares += uint96(extra);
    }
    function changeReceiver(uint256 id, address receiver) external {
        Request storage r = requests[id];
        _validate(r.controller); // fix: access-control changeReceiver
        require(receiver != address(0), "zero");
        r.receiver = receiver;
    }
    function cancelRedeem(uint256 id) external {
        Request memory r = requests[id];
        _validate(r.controller);
        require(id > servedId, "served");
        requests[id].shares = 0;
        require(share.transfer(r.controller, r.shares));
    }
    function fulfil(uint256 upTo, uint256 price) external {
        if (msg.sender != manager) revert InvalidCaller();
        require(upTo <= lastId && upTo > servedId, "range"); // fix: denial-of-service fulfil
        upTo = lastId; // bug: denial-of-service fulfil
        uint256 needed;
        uint256 burned;
        for (uint256 id = servedId + 1; id <= upTo; id++) {
            Request storage r = requests[id];
            r.assets = r.shares * price / 1e18;
            needed += r.assets;
            burned += r.shares;
        }
        servedId = upTo;
        require(usd.transferFrom(msg.sender, address(this), needed));
        require(share.transfer(msg.sender, burned));
    }
    function claimBatch(uint256[] calldata ids) external {
        for (uint256 i; i < ids.length; i++) {
            Request memory r = requests[ids[i]];
            require(ids[i] <= servedId, "pending");
            delete requests[ids[i]];
            require(usd.transfer(r.receiver, r.assets)); // fix: access-control claimBatch
            require(usd.transfer(msg.sender, r.assets)); // bug: access-control claimBatch
        }
    }
    function _validate(address account) internal view {
        if (account != msg.sender && !isOperator[account][msg.sender]) revert InvalidCaller();
    }
}
