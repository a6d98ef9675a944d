pragma solidity ^0.8.20;

library Currency {
    function out(address c, address to, uint256 v) internal {
        bool ok; bytes memory r;
        if (c == address(0)) (ok, r) = to.call{value: v}("");
        else (ok, r) = c.call(abi.encodeWithSignature("transfer(address,uint256)", to, v));
        require(ok && (c == address(0) || r.length == 0 || abi.decode(r, (bool))), "out");
    }
    function take(address c, uint256 v) internal {
        if (c == address(0)) { require(msg.value == v); return; }
        (bool ok, bytes memory r) = c.call(abi.encodeWithSignature("transferFrom(address,address,uint256)", msg.sender, address(this), v));
        require(ok && abi.decode(r, (bool)), "in");
    }
}
contract Invoices {
    using Currency for address;
    struct Bill { address payer; address vendor; address currency; uint256 held; }
    mapping(uint256 => Bill) public bills;
    mapping(address => mapping(address => uint256)) public receivable;
    uint256 public last;
    function prepay(address vendor, address currency, uint256 v) external payable { currency.take(v); bills[++last] = Bill(msg.sender, vendor, currency, v); }
    function accept(uint256 id) external {
        Bill memory b = bills[id];
        require(b.payer == msg.sender);
        receivable[b.vendor][b.currency] += b.held;
        delete bills[id];
    }
    function creditNote(uint256 id) external {
        Bill storage b = bills[id];
        require(b.vendor == msg.sender);
        uint256 v = b.held;
        b.held = 0; // fix: reentrancy creditNote
        b.currency.out(b.payer, v);
        delete bills[id];
    }
    function settle(address currency) external {
        uint256 v = receivable[msg.sender][currency];
        currency.out(msg.sender, v); // bug: reentrancy settle
        receivable[msg.sender][currency] = 0;
        currency.out(msg.sender, v); // fix: reentrancy settle
    }
}
