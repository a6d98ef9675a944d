pragma solidity ^0.8.20;

interface IAsset {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}
interface ITaker { function onFill(uint256 id, uint256 qty, bytes calldata data) external; }

contract OtcBook {
    struct Ask { address maker; IAsset base; uint256 qty; uint256 px; uint256 expiry; }
    mapping(uint256 => Ask) public asks;
    mapping(address => uint256) public cash;
    mapping(IAsset => mapping(address => uint256)) public inventory;
    mapping(IAsset => uint256) public lastPx;
    uint256 public seq;
    uint256 public fills;
    uint256 private gate;

    modifier serial() {
        require(gate == 0);
        gate = 1;
        _;
        gate = 0;
    }

    function fund() external payable {
        cash[msg.sender] += msg.value;
    }

    function stock(IAsset base, uint256 qty) external serial { // fix: reentrancy stock
    function stock(IAsset base, uint256 qty) external { // bug: reentrancy stock
        uint256 pre = base.balanceOf(address(this));
        require(base.transferFrom(msg.sender, address(this), qty));
        uint256 got = base.balanceOf(address(this)) - pre;
        require(got > 0);
        inventory[base][msg.sender] += got;
    }

    function list(IAsset base, uint256 qty, uint256 px, uint256 ttl) external {
        inventory[base][msg.sender] -= qty;
        asks[++seq] = Ask(msg.sender, base, qty, px, block.timestamp + ttl);
    }

    function lift(uint256 id, uint256 qty, bytes calldata data) external {
        Ask memory a = asks[id];
        require(block.timestamp <= a.expiry && qty <= a.qty);
        uint256 cost = (qty * a.px + 1e18 - 1) / 1e18;
        asks[id].qty = a.qty - qty; // fix: reentrancy lift
        inventory[a.base][msg.sender] += qty;
        if (data.length > 0) ITaker(msg.sender).onFill(id, qty, data);
        cash[msg.sender] -= cost;
        cash[a.maker] += cost;
        asks[id].qty = a.qty - qty; // bug: reentrancy lift
        lastPx[a.base] = a.px;
    }

    function liftAll(uint256 id) external payable serial {
        Ask memory a = asks[id];
        require(block.timestamp <= a.expiry);
        require(msg.value == (a.qty * a.px + 1e18 - 1) / 1e18);
        delete asks[id];
        cash[a.maker] += msg.value;
        require(a.base.transfer(msg.sender, a.qty));
        lastPx[a.base] = a.px;
        fills++;
    }

    function delist(uint256 id) external serial {
        Ask memory a = asks[id];
        require(a.maker == msg.sender);
        delete asks[id]; // fix: reentrancy delist
        require(a.base.transfer(msg.sender, a.qty));
        delete asks[id]; // bug: reentrancy delist
    }

    function expire(uint256 id) external {
        Ask memory a = asks[id];
        require(block.timestamp > a.expiry);
        inventory[a.base][a.maker] += a.qty;
        delete asks[id];
    }

    function unstock(IAsset base, uint256 qty) external serial {
        inventory[base][msg.sender] -= qty;
        require(base.transfer(msg.sender, qty));
    }

    function defund(uint256 amt) external {
        uint256 bal = cash[msg.sender];
        require(bal >= amt);
        cash[msg.sender] = bal - amt; // fix: reentrancy defund
        (bool ok, ) = msg.sender.call{value: amt}("");
        require(ok);
        cash[msg.sender] = bal - amt; // bug: reentrancy defund
    }
}
